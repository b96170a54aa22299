// The timeline picture, from the server through the client to its webview. Times are milliseconds since 1970.

export interface Stretch {
  readonly from: number;
  readonly to: number;
}

export type PictureBin = readonly [start: number, records: number, errors: number];

/** A finding, from its first hit to its last, or a step of a spec. */
export interface PictureMark extends Stretch {
  readonly line: number;
  readonly level: 'error' | 'warning' | 'info';
  readonly text: string;
}

export interface PictureSpec {
  readonly file: string;
  readonly label: string;
  /** In order of time. */
  readonly marks: readonly PictureMark[];
}

export interface PictureLane extends PictureSpec {
  readonly span: Stretch;
  readonly records: number;
  readonly isEstimated: boolean;
  readonly binWidth: number;
  readonly bins: readonly PictureBin[];
  readonly silences: readonly (Stretch & { readonly text: string })[];
}

export interface Picture {
  readonly name: string;
  /** Absent where no log has times. */
  readonly span: Stretch | undefined;
  /** Where to begin, if most of the span is idle, as in a folder that several sittings have written to. */
  readonly focus: Stretch | undefined;
  /** From the start of the failed wait to the failure. */
  readonly failures: readonly (Stretch & { readonly message: string })[];
  readonly specs: readonly PictureSpec[];
  readonly groups: readonly { readonly title: string; readonly lanes: readonly PictureLane[] }[];
  /** What is not in the picture. */
  readonly notes: readonly string[];
}

/** A line of a file, or else the record nearest to a time. */
export interface Spot {
  readonly file: string;
  readonly time: number;
  readonly line?: number | undefined;
  /** The stretch of a red bar that was clicked. An error in it is meant. */
  readonly errorsIn?: Stretch | undefined;
}

/** The run of a picture, and the position of the failure that it was opened for. */
export interface PictureAddress {
  readonly uri: string;
  readonly failure?: number | undefined;
}

export interface ToPicture {
  readonly address: PictureAddress;
  readonly picture: Picture;
}

/** What brings the picture back as it was after a reload. */
export interface PictureState {
  readonly address: PictureAddress;
  readonly view: Stretch | undefined;
  readonly filter: string;
}

/** From the webview to the client, which answers `ready` with a `ToPicture`. */
export type PictureMessage =
  | { readonly kind: 'ready' }
  | { readonly kind: 'open'; readonly spot: Spot }
  | { readonly kind: 'timeline'; readonly window: Stretch };
