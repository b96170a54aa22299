// Which namespace a line gives a name. Two Pods called `ss-0` are two Pods.

const NAMESPACE = String.raw`([a-z\d](?:[a-z\d-]{0,61}[a-z\d])?)`;
const REACH = 160;
// `/namespaces/NS/pods/name`, and klog's `pod="NS/name"`.
const CERTAINLY_BEFORE = new RegExp(String.raw`(?:namespaces/${NAMESPACE}/[a-z]+|=\\*"${NAMESPACE})/$`);
// `NS/name` and `NS_name_uid`, which look like `pods/name` and many a file's name.
const PERHAPS_BEFORE = new RegExp(String.raw`(?<![a-z\d-])${NAMESPACE}[/_]$`);
// `name_NS(uid)`, `name.NS.svc`.
const PERHAPS_AFTER = new RegExp(`^[_.]${NAMESPACE}`);
// `namespace="NS"`, `"namespace":"NS"`, `Namespace:NS`, `podNamespace="NS"`.
const FIELD = new RegExp(String.raw`[Nn]amespace\\*"?[=:] ?\\*"?${NAMESPACE}(?![\w-])`, 'g');

/** The namespace that is joined to the name at a place in a text. `known` are the run's namespaces. */
export function namespaceJoinedTo(text: string, column: number, length: number, known: ReadonlySet<string>) {
  const before = text.slice(Math.max(0, column - REACH), column);
  const certain = CERTAINLY_BEFORE.exec(before);
  if (certain) return certain[1] ?? certain[2];
  const after = text.slice(column + length, column + length + REACH);
  return [PERHAPS_BEFORE.exec(before)?.[1], PERHAPS_AFTER.exec(after)?.[1]].find((word) => word && known.has(word));
}

/** The namespaces that a record's fields name. */
export const namespaceFieldsOf = (text: string) =>
  [...text.matchAll(FIELD)].flatMap(([, namespace]) => namespace ?? []);
