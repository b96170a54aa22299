// Secrets that are known by their shape, or by what stands just before them.
import { linesAfter } from './lines';
import { foundFrom, matchAt, spanOf, textOf, type Finder, type Span } from './span';
import { standsForSecret } from './values';

/** The shapes that secretlint lacks, and those that must be known when a log cuts them off. A first group is kept. */
const SHAPES = [
  /(\b(?:proxy-)?authorization(?! \w)\W{1,8}(?:basic|bearer|token|digest|negotiate|ntlm|sharedkey|apikey) +)[\w.~+/=:-]+/gi,
  /(\bauthorization["']?[:=] ?["']?)(?=[\w.~+/=-]{0,40}\d)(?!AWS4-)[\w.~+/=-]{16,}/gi,
  /(\bbearer +)(?![a-z]{1,15}\b(?![.~+/=-]\w))[\w.~+/=-]{6,}/gi,
  // JSON Web Tokens, whole or cut off, and the tokens of EKS.
  /()(?<![\w-])(?:eyJ[\w+/-]{14,}=*(?:\.[\w-]+){0,4}|k8s-aws-v1\.[\w-]+)/g,
  // PEM, a kubeconfig and an AWS profile, in base64.
  /()(?:LS0tLS1CRUdJTi|YXBpVmVyc2lvbjo|W2RlZmF1bHRd)[A-Za-z\d+/]*=*/g,
  // A bootstrap token's first half is a public ID. An Event is named alike, with a time in hexadecimal.
  /((?<![\w./-])[a-z\d]{6}\.)(?!1[\da-f]{15})(?=[a-z]{0,15}\d)[a-z\d]{16}(?![\w-]|\.\w)/g,
  /(\btoken\W{1,4}[a-z\d]{6}\.)[a-z]{16}\b/g,
  /(Using certificate key:\s{1,80}(?:\S.{0,120}[ \]])??)[\da-f]{64}\b/g,
  // k3s and RKE2, and Rancher.
  /()\bK10[\da-f]{16,64}::[^\s"'\\]*[^\s"'\\,;.)\]}]/g,
  /(\b(?:token|kubeconfig-u(?:ser)?)-[a-z\d-]{5,20}:)[a-z\d]{40,}/g,
  // The password of OpenShift's kubeadmin.
  /()(?<![\w-])(?=[\w-]{0,22}[A-Z])(?=[\w-]{0,22}[a-z])(?=[\w-]{0,22}\d|(?:[\w-]{0,8}[a-z][A-Z]){2})[A-Za-z\d]{5}(?:-[A-Za-z\d]{5}){3}(?![\w-])/g,
  /()\b(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}\b/g,
  /()\b(?:gh[pousr]_[A-Za-z\d]{8,}|github_pat_\w{8,}|gl(?:pat|rt|dt|cbt|ptt)-[\w-]{8,}|npm_[A-Za-z\d]{36})/g,
  /()\b(?:AIza[\w-]{20,}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}|hv[sb]\.[\w-]{20,}|sha256~[\w-]{20,})/g,
  /()\b(?:do[por]_v1_[\da-f]{20,}|[sr]k_(?:live|test)_\w{16,}|tskey-[\w-]{16,}|AGE-SECRET-KEY-1[A-Z\d]{20,})/g,
  // An Entra client secret.
  /()(?<![\w~.-])[\w~.-]{3}\dQ~[\w~.-]{31,34}/g,
  // A password's hash, as in htpasswd and /etc/shadow.
  /()\$(?:2[abxy]|apr1|[156y]|argon2\w{1,2})\$[\w./$=,+]{20,}/g,
  /((?:hooks\.slack\.com\/(?:services|workflows)|discord(?:app)?\.com\/api\/webhooks|office\.com\/webhookb2)\/)[\w/@-]+/g,
  /((?:[?&;]|, )(?:sig|signature|x-(?:amz|goog)-(?:signature|credential))=)[\w%+/=.-]+/gi,
  /(:\/\/[\w.%+~$@-]{0,200}:)(?!\d{1,5}[/?,])[^\s"'\\]{1,300}(?=@[\w.[-])/g,
  // Go's MySQL driver, Oracle's, and OAuth's code.
  /(\w:)[^\s"'/]{1,100}(?=@(?:tcp|unix)\()/g,
  /(\bjdbc:oracle:\w{1,8}:\w{1,64}\/)[^\s"'@]{1,100}(?=@)/g,
  /([?&]code=)[\w.~%/-]{16,}/g,
  /(https?:\/\/)[\w-]{20,300}(?=@|:x-oauth-basic@|:@)/g,
];

function* shaped(text: string): Iterable<Span> {
  for (const shape of SHAPES) {
    for (const match of text.matchAll(shape)) {
      const span = { start: match.index + (match[1]?.length ?? 0), end: spanOf(match).end };
      if (!/^(?:\$\{?\w+\}?|\*+|x+)$/.test(textOf(text, span))) yield span;
    }
  }
}

const USER_AND_HOST =
  /(?<![\w.%+:/@-])([\w.%+@-]{1,64}):(?!\/\/|\d{1,5}@)([^\s"'\\,:={}]{1,100})@([a-z\d][\w.-]{0,200})([:/(\]]?)/gi;
/** Words that label an address or a name with `@` in it, as in `serviceAccount:ci@project.iam.gserviceaccount.com`. */
const LABEL =
  /(?:mail(?:to)?|account|group|member|principal|name|context|unit|author|owner|from|to|by|id|uses|npm|pkg|ssh|image|\d\d)$/i;
const VERSION =
  /^(?:sha\d{3}|v?\d+\.\d+(?:\.\d+)?(?:-.*)?|v\d+|latest|main|master|[\da-f]{40})$|\.(?:service|slice|socket)$/;

/** `name:password@host`, with no scheme before it. */
function* withoutScheme(text: string): Iterable<Span> {
  for (const { index, 1: user = '', 2: password = '', 3: host = '', 4: then } of text.matchAll(USER_AND_HOST)) {
    // IAM writes a person as `user:alice@example.com`.
    const isMember = /^user$/i.test(user) && /^(?!pass)[a-z._+-]+$/.test(password) && /^[\w-]+\.[a-z.]+$/.test(host);
    // A test's name may hold a tag such as `[vendor:team@example.com]`.
    const isAddress = then === ']' || ((LABEL.test(user) || isMember) && !(then && /^user|name$/i.test(user)));
    const start = index + user.length + 1;
    if (!isAddress && !VERSION.test(host) && !standsForSecret(password)) yield { start, end: start + password.length };
  }
}

const KEY_BEGINS = /-----BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)?-----/g;
const KEY_ON_ONE_LINE = /(?:[A-Za-z\d+/= ]|\\+[nr]|&#\w{1,3};)*/y;
const KEY_LINE = /(?:^|\s)([A-Za-z\d+/]+={0,2})["',\s]*$/;

/** The body of a PEM private key, whole or cut off. */
const privateKeys: Finder = (text) =>
  foundFrom(KEY_BEGINS, text, (begins) => {
    const sameLine = matchAt(KEY_ON_ONE_LINE, text, spanOf(begins).end);
    if (sameLine && /[A-Za-z\d+/]{16}/.test(sameLine[0])) return [spanOf(sameLine)];
    if (!/^.{0,8}(?:[\r\n]|$)/.test(text.slice(spanOf(begins).end, spanOf(begins).end + 10))) return [];
    const body: Span[] = [];
    for (const line of linesAfter(text, begins.index)) {
      const content = textOf(text, line);
      if (/(?:Proc-Type|DEK-Info|Version|Comment): /.test(content) && body.length === 0 && !content.includes('-----'))
        continue;
      const [, word] = KEY_LINE.exec(content) ?? [];
      if (word === undefined || (word.length < 16 && word !== content.trim())) break;
      const start = line.start + content.lastIndexOf(word);
      body.push({ start, end: start + word.length });
    }
    return body;
  });

export const shapeFinders = [shaped, withoutScheme, privateKeys];
