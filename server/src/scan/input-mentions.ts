// The versions and images that a log names.

export type InputMention = { readonly line: number } & (
  | { readonly images: readonly string[] }
  | {
      /** What has this version. Empty where it is the program that wrote the log. */
      readonly of: string;
      readonly version: string;
    }
);

const LONGEST_TEXT = 8192;
const MOST_MENTIONS = 2000;
const VERSION = String.raw`(?<version>(?:v|go)?\d+\.\d+(?:\.\d+)?(?:[-+][\w.+-]*\w)?)(?![\w.]*\w)`;
// The first that matches a record is taken.
const VERSIONS = [
  String.raw`\b[Pp]rovider="(?<of>[\w-]+)" [Vv]ersion="${VERSION}`,
  String.raw`\b(?<of>[A-Z][A-Z\d_]{0,40}_VERSION[A-Z_]{0,30})[=:] ?["']?${VERSION}`,
  String.raw`\b(?<of>Kubernetes|kind) (?:version:? )?"?(?=v)${VERSION}`,
  String.raw`\b(?<of>[\w-]{1,40}?)[ _-]?[Vv]ersion(?: is|"?[:=])? ?"?${VERSION}`,
  String.raw`(?:^|["\s])(?:[Gg]it)?[Vv]ersion"?[:=]? ?"?${VERSION}`,
].map((source) => new RegExp(source));
const NOT_A_PROGRAM = /^(?:resource|api|min|max|minimum|tls|http|protocol|from|to|old|new|xml|the)$/i;

const REPOSITORY = String.raw`[a-z\d][\w.-]{0,100}(?::\d+(?=\/))?(?:\/[\w.-]+)*`;
const TAG = String.raw`:\w(?:[\w.-]*\w)?`;
const DIGEST = String.raw`sha256:[\da-f]{64}`;
const PINNED_IMAGE = new RegExp(String.raw`(?<![\w./:-])${REPOSITORY}(?:${TAG})?@${DIGEST}`, 'g');
const NAMED_IMAGE = new RegExp(
  String.raw`(?:[Ii]mage(?: for)?|[Pp]ull(?:ing)?|repo tag)\W{1,3}(?!sha256:)(${REPOSITORY}${TAG})(?![\w@/]|[.-]+\w)`,
  'g',
);
const PULL_BEGINS = new RegExp(String.raw`(\w[\w.-]{0,127}): Pulling from (${REPOSITORY})`);
const PULL_DIGEST = new RegExp(`^Digest: +(${DIGEST})`);
const PULL_ENDS = /^Status: (?:Downloaded newer image|Image is up to date) for ([^\s@]+)/;
const VERSION_HINT = /version\W{0,4}(?:is |[A-Z_]{1,30}\W{1,3})?(?:v|go)?\d+\.\d|(?:Kubernetes|kind) v\d/i;
const IMAGE_HINT = /\bimage\W|pull|sha256:/i;

/** Whether records like this one are worth reading for inputs. */
export function mayNameInputs(message: string): boolean {
  const text = message.slice(0, LONGEST_TEXT);
  return VERSION_HINT.test(text) || IMAGE_HINT.test(text);
}

/** Keeps the first mention of each. */
export class InputCollector {
  private readonly mentions = new Map<string, InputMention>();
  /** `docker pull` prints the name, then the digest, then the name again. Pulls may overlap, so the last is believed. */
  private pulling: string | undefined;
  private pulled: { image: string | undefined; digest: string; line: number } | undefined;

  read(message: string, line: number): void {
    const text = message.slice(0, LONGEST_TEXT);
    this.followPull(text, line);
    const images = [...(text.includes('@sha256:') ? (text.match(PINNED_IMAGE) ?? []) : [])];
    for (const [, named = ''] of text.matchAll(NAMED_IMAGE)) images.push(named);
    if (images.length > 0) this.add(images.join(' '), { images, line });
    const at = text.search(VERSION_HINT);
    if (at < 0) return;
    const around = text.slice(Math.max(0, at - 80), at + 160);
    const { of = '', version } = VERSIONS.map((pattern) => pattern.exec(around)).find(Boolean)?.groups ?? {};
    if (version !== undefined && !NOT_A_PROGRAM.test(of)) this.add(`${of} ${version}`, { of, version, line });
  }

  private followPull(text: string, line: number): void {
    const [, tag, repository] = (text.includes(': Pulling from ') && PULL_BEGINS.exec(text)) || [];
    if (repository !== undefined) this.pulling = `${repository}:${tag ?? ''}`;
    const digest = PULL_DIGEST.exec(text)?.[1];
    const named = PULL_ENDS.exec(text)?.[1];
    if (digest !== undefined || named !== undefined) this.endPull(named);
    if (digest === undefined) return;
    this.pulled = { image: this.pulling, digest, line };
    this.pulling = undefined;
  }

  private endPull(named?: string): void {
    const image = named ?? this.pulled?.image;
    if (this.pulled && image !== undefined) {
      const whole = `${image}@${this.pulled.digest}`;
      this.add(whole, { images: [whole], line: this.pulled.line });
    }
    this.pulled = undefined;
  }

  private add(key: string, mention: InputMention): void {
    if (!this.mentions.has(key) && this.mentions.size < MOST_MENTIONS) this.mentions.set(key, mention);
  }

  finish(): InputMention[] {
    this.endPull();
    return [...this.mentions.values()];
  }
}
