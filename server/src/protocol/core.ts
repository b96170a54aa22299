/** The scheme of read-only documents that the server writes: slices, timelines and the like. */
export const VIEW_SCHEME = 'prowlog';

/** A line of a document, on disk or virtual. `line` is 0-based, as in the editor's API. */
export interface Link {
  readonly uri: string;
  readonly line: number;
  /** What is meant, where one line holds many things, as in a report without line breaks. */
  readonly words?: string | undefined;
}

/** Names a run: by its root's URI, or by any document of it. Left out, it means the active run. */
export interface RunParams {
  readonly uri?: string | undefined;
}

export interface RunSummary {
  /** The URI of its folder, file or archive. */
  readonly uri: string;
  readonly name: string;
  readonly isActive: boolean;
  /** What tells it from other runs of its job, for a tab. */
  readonly shortName: string;
  /** It is a run only for as long as its one document is open. */
  readonly isTransient: boolean;
  /** How many files are still to be read. */
  readonly pending: number;
}

export interface JumpTarget {
  readonly link: Link;
  readonly file: string;
  /** `kubelet · machine · cluster`. */
  readonly label: string;
  /** `0.4 s later`, or `ends 3 min earlier`. */
  readonly distance: string;
  readonly text: string;
  readonly covers: boolean;
  readonly estimated: boolean;
}

/** What must be in view at a line that the user is sent to. */
export interface Landing {
  /** `22:12:08.155` in UTC, or `~22:12:08` for an estimate. */
  readonly time?: string | undefined;
  /** Its 1-based number in the file, where the document's own numbers differ. */
  readonly line?: number | undefined;
  /** Its telling words, and where they are if the document shows the line as it is. All numbers are 0-based. */
  readonly words?: string | undefined;
  readonly range?: { line: number; column: number; endLine: number; endColumn: number } | undefined;
}

export interface JumpList {
  /** The time asked for, in words. */
  readonly time: string;
  readonly targets: readonly JumpTarget[];
  /** These are only the first. */
  readonly hasMore: boolean;
}

/** A stretch of one line of a page, with how it looks and where it leads. All numbers are 0-based. */
export interface PageMark {
  readonly line: number;
  readonly start: number;
  readonly end: number;
  readonly look?: 'heading' | 'strong' | 'faint' | 'bad' | 'alarm' | 'doubtful' | 'good' | 'log' | undefined;
  /** For `prowlog/linkTo`. */
  readonly place?: RunPlace | undefined;
  readonly url?: string | undefined;
  /** A run to open in Prowlog, by its URL or its folder. */
  readonly run?: { readonly location: string; readonly name: string } | undefined;
}

/** A 1-based line of the run whose path is `root`. */
export interface RunPlace {
  readonly root: string;
  readonly file: string;
  readonly line: number;
  /** As in a `Link`. */
  readonly words?: string | undefined;
}

export interface MarkedText {
  readonly text: string;
  readonly marks: readonly PageMark[];
}

/** A row of the Runs view. */
export interface TreeNode {
  /** The run's URI, then the key of each node down to this one. */
  readonly path: readonly string[];
  readonly label: string;
  readonly description?: string | undefined;
  /** Plain text. */
  readonly tooltip?: string | undefined;
  /** A codicon, and a theme colour for it. */
  readonly icon?: readonly [string, string?] | undefined;
  readonly link?: Link | undefined;
  readonly command?: { readonly name: string; readonly arguments: readonly unknown[] } | undefined;
  /** For `viewItem` in menus. */
  readonly kind?: string | undefined;
  readonly children: 'none' | 'collapsed' | 'expanded';
}

/** The `prowlog` section of the settings, as initialization options and on every change. */
export interface Settings {
  readonly timeZone?: string;
  readonly skew?: Readonly<Record<string, number>>;
  readonly mutedSignatures?: readonly string[];
  readonly signatureFiles?: readonly string[];
  /** False in Restricted Mode, where a workspace's own signatures are not loaded. */
  readonly isTrusted?: boolean;
  /** Only the extension can show slices and change settings. */
  readonly isExtension?: boolean;
}

export interface CoreRequests {
  'prowlog/runs': { params: null; result: RunSummary[] };
  /** Adds a folder, file or archive as a run, or takes up what changed in it, and makes it the active one. */
  'prowlog/openRun': { params: { uri: string }; result: RunSummary };
  /** Adds those of an earlier server's runs that are still on disk. Only the active one is read. */
  'prowlog/reopenRuns': { params: readonly Pick<RunSummary, 'uri' | 'isActive'>[]; result: null };
  /** The URI of a document's run, and those of `views` that show that run. */
  'prowlog/viewsOf': {
    params: { uri: string; views: readonly string[] };
    result: { run: string; views: string[] } | null;
  };
  /** `uri` is the run's own. */
  'prowlog/closeRun': { params: { uri: string }; result: null };
  /** Makes a document's run the active one. Answers with that run, or `null` if it is in none. */
  'prowlog/activate': { params: { uri: string }; result: RunSummary | null };
  /** Answers once the run has been read. */
  'prowlog/scanned': { params: RunParams; result: RunSummary };
  /** Where to begin reading a run: its first failure, else its worst finding, else its main log. */
  'prowlog/entrance': { params: RunParams; result: Link | null };
  /** With `isBrief`, a run of many logs gives only the first targets, and so answers at once. */
  'prowlog/jump': { params: Link & { isBrief?: boolean }; result: JumpList };
  'prowlog/linkTo': { params: RunPlace; result: Link };
  'prowlog/landing': { params: Link; result: Landing };
  /** The children of a node, or the runs if the path is empty. */
  'prowlog/tree': { params: { path: readonly string[] }; result: TreeNode[] };
  /** The text of a `VIEW_SCHEME` document. */
  'prowlog/content': { params: { uri: string }; result: string };
}

export interface CoreNotifications {
  /** What the server knows of its runs has changed. */
  'prowlog/changed': RunSummary[];
  /** A `VIEW_SCHEME` document should be asked for again. */
  'prowlog/contentChanged': { uri: string };
}
