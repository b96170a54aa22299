import { MASK, maskNamedValues } from './mask-values';

/** Secrets that are known by their shape, or by what precedes them. A first group is kept. */
const SHAPES = [
  /(\b(?:proxy-)?authorization\W{1,8}(?:basic|bearer|token|digest|negotiate|sharedkey) +)[\w.~+/=:-]+/gi,
  /(\bauthorization\\*["']?[:=] ?\\*["']?)(?=[\w.~+/=-]{0,40}\d)[\w.~+/=-]{16,}/gi,
  /(\bbearer(?: +|%20))(?![a-z]{1,15}\b(?![.~+/=-]\w))[\w.~+/=-]{6,}/gi,
  // JSON Web Tokens, whole or cut off.
  /()(?<![\w-])eyJ[\w+/-]{14,}=*(?:\.[\w-]+){0,4}/g,
  // PEM, a kubeconfig and an AWS profile, in base64.
  /()(?:LS0tLS1CRUdJTi|YXBpVmVyc2lvbjo|W2RlZmF1bHRd)[A-Za-z\d+/]*=*/g,
  // A bootstrap token's first half is a public ID. An Event is named alike, with a time in hexadecimal.
  /((?<![\w./-])[a-z\d]{6}\.)(?!1[\da-f]{15})(?=[a-z]{0,15}\d)[a-z\d]{16}(?![\w-]|\.\w)/g,
  /(Using certificate key:\s+(?:\S.{0,120}[ \]])??)[\da-f]{64}\b/g,
  /()\b(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}\b/g,
  /()\b(?:gh[pousr]_[A-Za-z\d]{30,}|github_pat_\w{30,}|glpat-[\w-]{20,}|xox[a-z]-[\w-]{10,}|npm_[A-Za-z\d]{36})/g,
  /()\b(?:AIza[\w-]{35}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}|dckr_pat_[\w-]{20,}|hvs\.[\w-]{24,}|sha256~[\w-]{43})/g,
  // An Entra client secret.
  /()(?<![\w~.-])[\w~.-]{3}\dQ~[\w~.-]{31,34}/g,
  /(hooks\.slack\.com\/services\/)[\w/]+/g,
  /((?:[?&;]|\\u0026|%26)(?:sig|signature|x-(?:amz|goog)-(?:signature|credential))(?:=|%3D))[\w%+/=.-]+/gi,
  /(:\/\/[\w.%+~$@-]{0,200}:)(?!\d{1,5}[/?])[^\s"'\\]{1,300}(?=@[\w.[-])/g,
  /(https?:\/\/)[\w-]{20,300}(?=@)/g,
  /(\bcurl\b.{0,300}? (?:-u|--user)[ =]["']?[^\s:]{1,100}:)[^\s"']+/g,
  /(\b(?:(?:docker|podman|helm|az|oc|crane|skopeo)\b.{0,40}? login\b.{0,300}?|sshpass) -p[ =]?["']?)[^\s"']+/g,
];

const PRIVATE_KEY = /(-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----)([^]*?)(?=-----END |$)/g;
const BASE64 = /(?<![A-Za-z\d+/]|sha\d{3}[-:])[A-Za-z\d+/]{40,}=*/g;
const SECRET_DATA = /^( *)(?:data|stringData):(?:\r?\n\1 .*)+/gm;

/** Random bytes in base64, as against a path, a digest in hexadecimal or a long identifier. */
function looksRandom(run: string): boolean {
  const share = (pattern: RegExp) => (run.match(pattern)?.length ?? 0) / run.length;
  // 44 characters are a SHA-256, as in go.sum. 40 are an AWS secret key.
  return (
    run.length !== 44 &&
    share(/[A-Z]/g) > 0.25 &&
    share(/[a-z]/g) > 0.2 &&
    share(/[a-z]{6,}/g) < 0.03 &&
    !run.includes('XXXXXX')
  );
}

function maskKeyBody(body: string, isWhole: boolean): string {
  return body.replace(isWhole ? /\S.*/g : /[A-Za-z\d+/=]{16,}/g, MASK);
}

/**
 * Replaces tokens, keys and passwords with `[masked]`, and keeps every line break. Mask before shortening: half a
 * secret may not be recognised.
 */
export function maskSecrets(text: string): string {
  let masked = text.replace(PRIVATE_KEY, (block, begin: string, body: string, at: number) => {
    return begin + maskKeyBody(body, at + block.length < text.length);
  });
  if (/^[ -]*kind: Secret\s*$/m.test(masked)) {
    masked = masked.replace(SECRET_DATA, (data) => data.replace(/(?<=\n)( +(?:[\w.-]+: +)?)\S.*/g, `$1${MASK}`));
  }
  masked = SHAPES.reduce((partly, shape) => partly.replace(shape, `$1${MASK}`), masked);
  return maskNamedValues(masked).replace(BASE64, (run) => (looksRandom(run) ? MASK : run));
}
