import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { maskSecrets } from '../../../server/src/facade';

// Made here, so that no scanner takes this file for a leak.
const bytes = (seed: string) => createHash('sha512').update(seed).digest();
const base64 = (length: number, seed = 'a') => bytes(seed).toString('base64').slice(0, length);
const alnum = (length: number) => base64(86).replace(/\W/g, 'x').slice(0, length);
const hex = (length: number) => bytes('hex').toString('hex').slice(0, length);
const encoded = (text: string) => Buffer.from(text).toString('base64');
const jwt = [encoded('{"alg":"RS256","kid":"1"}'), encoded('{"sub":"system:node"}'), alnum(40)]
  .join('.')
  .replaceAll('=', '');
const pem = (edge: string) => `-----${edge} RSA PRIVATE KEY-----`;

/** The secret is between « and ». */
const SECRETS = [
  `curl -H "Authorization: Bearer «${alnum(24)}»" https://10.0.0.1`,
  `"Authorization":["Basic «${encoded('admin:hunter2')}»"]`,
  `Authorization: «${hex(32)}»`,
  `using «${jwt}» for the request`,
  `cut off: «${jwt.slice(0, 50)}»`,
  'kubeadm join 10.0.0.1:6443 --token «9a08jv.c0izixklcxtmnze7» \\',
  '[bootstrap-token] Using token: «9a08jv.c0izixklcxtmnze7»',
  'could not find a JWS signature for 9a08jv.«c0izixklcxtmnze7»',
  `  --control-plane --certificate-key «${hex(64)}»`,
  `[upload-certs] Using certificate key:\n«${hex(64)}»`,
  `certificateKey: «${hex(64)}»`,
  'token-secret: «c0izixklcxtmnze7»',
  `found «AKIA${'IOSFODNN7EXAMPLE'}» in the profile`,
  `+ export AWS_SECRET_ACCESS_KEY=«${base64(40)}»`,
  `aws_session_token = «${base64(80)}»`,
  `AWS_B64ENCODED_CREDENTIALS=«${encoded('[default]\naws_access_key_id = x')}»`,
  `AZURE_CLIENT_SECRET=«plain-lower-case»`,
  `AZURE_CLIENT_SECRET_B64=«${encoded('hunter2')}»`,
  `login with «abc8Q~${alnum(34)}» failed`,
  `DefaultEndpointsProtocol=https;AccountKey=«${base64(86)}==»;EndpointSuffix=core.windows.net`,
  `https://a.blob.core.windows.net/c/d.vhd?sv=2022-11-02&sig=«${alnum(30)}%2B%3D»&se=2024`,
  `"https://a.blob.core.windows.net/c?sp=r\\u0026sig=«${alnum(30)}»"`,
  `https://s3.amazonaws.com/b/o?X-Amz-Signature=«${hex(64)}»&X-Amz-Expires=60`,
  `key=«AIza${alnum(35)}»`,
  `got «ya29.${alnum(60)}»`,
  `remote: «ghp_${alnum(36)}» is invalid`,
  `«github_pat_${alnum(60)}»`,
  `oc whoami -t: «sha256~${alnum(43)}»`,
  'dial postgres://admin:«p@ss/w0rd»@db:5432/app failed',
  `git clone https://«${hex(40)}»@github.com/a/b`,
  'GET /login?user=a&password=«hunter2»&next=1',
  'GET /cb?access_token=«abc123»&state=x',
  'govc --password «hunter2» --user a',
  'govc --vsphere-password=«hunter2» --user a',
  `mysql --password '«two words»' -h db`,
  'args: ["--token", "«abc123»"]',
  'docker login -u me -p «hunter2» quay.io',
  'curl -s -u admin:«hunter2» https://a',
  'password: «correct horse battery»',
  'Using password: «swordfish»',
  `token=«${'a1-'.repeat(500)}» was refused`,
  'DB_PASS=«hunter2» ./run',
  'password=«(hunter2»',
  '  password: |\n    «hunter2»\n  user: a',
  '{"user":"a","password":"«hun\\"ter2»","port":1}',
  'body="{\\"clientSecret\\":\\"«hunter2»\\",\\"tenant\\":\\"t\\"}"',
  '"{\\\\\\"password\\\\\\":\\\\\\"«hunter2»\\\\\\"}"',
  '{&#34;password&#34;:&#34;«hunter2»&#34;}',
  'secret="default/a" config="password=«hunter2»"',
  '{"password":"«cut off here»',
  '{Username:admin Password:«hunter2» Insecure:true}',
  `{"auths":{"quay.io":{"auth":"«${encoded('me:hunter2')}»"}}}`,
  '- name: VSPHERE_PASSWORD\n  value: «hunter2»',
  '{"name":"API_TOKEN","value":"«abc»"}',
  'EnvVar{Name:DB_PASSWORD,Value:«hunter2»,ValueFrom:nil,}',
  `    client-key-data: «${encoded(pem('BEGIN'))}»`,
  `value: «${encoded('apiVersion: v1\nclusters: []')}»`,
  `apiVersion: v1\ndata:\n  anything: «${encoded('hunter2')}»\nkind: Secret\nmetadata:\n  name: a`,
  `${pem('BEGIN')}\n«${base64(64)}»\n«ab==»\n${pem('END')}`,
  `"private_key_pem": "${pem('BEGIN')}«\\n${base64(64)}\\n»${pem('END')}\\n"`,
  `${pem('BEGIN')}\n«${base64(64)}»\n«${base64(20, 'b')}»`,
  `    «${base64(64, 'middle of a key')}»`,
];

const READABLE = [
  `registry.k8s.io/pause@sha256:${hex(64)}`,
  `https://registry:5000/v2/pause@sha256:${hex(64)}`,
  `--discovery-token-ca-cert-hash sha256:${hex(64)}`,
  `commit ${hex(40)} containerID="containerd://${hex(64)}"`,
  `k8s.io/api v0.30.0 h1:${base64(43)}=`,
  'uid="0b6f3c1e-8a54-4a53-9d0e-3f1c2b7a9e10"',
  'secret "capa-webhook-service-cert" not found',
  'Secret="self-hosted-o30cqg/self-hosted-r2dfaa-kubeconfig" secret="default/a"',
  'secretName: webhook-cert\ndataSecretName: md-0-abcde\nsecret: my-cert',
  'failed to get secret: secrets "bootstrap-token-9a08jv" is forbidden',
  'failed to fetch token: Post "https://10.0.0.1/token": EOF',
  'failed to refresh token: unauthorized',
  'failed to read password: inappropriate ioctl for device',
  'invalid bearer token, service account token has expired',
  'automountServiceAccountToken: false',
  'PWD=/home/prow/go/src/k8s.io/kubernetes',
  'GOOGLE_APPLICATION_CREDENTIALS=/etc/service-account/service-account.json',
  '--token-auth-file=/etc/kubernetes/tokens.csv --enable-bootstrap-token-auth=true --authorization-mode=Node,RBAC',
  'docker login --password-stdin -u me',
  'password: ${VSPHERE_PASSWORD}',
  'event="ubuntu.17a3b5c8d9e0f1a2"',
  'key="node.kubernetes.io/not-ready"',
  '--- PASS: TestToken (0.00s)',
  '/subscriptions/x/providers/Microsoft.Compute/virtualMachineScaleSets/virtualMachines/0',
  'TestReconcileAWSManagedControlPlaneIAMAuthenticatorEKSConfigV1Beta2',
  'Runtime:containerd://1.7.25,KubeletVersion:v1.32.1,Names:[pause@sha256:ab]',
  'ServiceAccountToken:nil,},VolumeProjection{Secret:nil,}',
  'STEP: Creating a pod to test service account token:  @ 02/18/25 18:31:27.251',
  'ssh://git@github.com:22/a/b',
];

describe('masking secrets', () => {
  for (const marked of SECRETS) {
    const expected = marked.replace(/«[^»]*»/g, '[masked]');
    it(`gives ${JSON.stringify(expected)}`, () => assert.equal(maskSecrets(marked.replace(/[«»]/g, '')), expected));
  }

  for (const text of READABLE) it(`leaves ${JSON.stringify(text)}`, () => assert.equal(maskSecrets(text), text));

  it('keeps the number of lines, whatever is mixed', () => {
    const piece = fc
      .constantFrom(...SECRETS, ...READABLE, '\n', '\r\n', ' ', '"')
      .map((text) => text.replace(/[«»]/g, ''));
    const check = (pieces: string[]) =>
      maskSecrets(pieces.join('')).split('\n').length === pieces.join('').split('\n').length;
    fc.assert(fc.property(fc.array(piece), check), { seed: 1, numRuns: 500 });
  });
});
