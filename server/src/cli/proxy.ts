import { ProwError } from '../prow/index';

const variable = (env: NodeJS.ProcessEnv, name: string) => [env[name.toLowerCase()], env[name]].find(Boolean) ?? '';

/** Empty if the variable is not set. As curl does, it takes `proxy:3128` for `http://proxy:3128`. */
function proxyIn(env: NodeJS.ProcessEnv, name: string): string {
  const written = variable(env, name);
  if (!written) return '';
  const url = written.includes('://') ? written : `http://${written}`;
  if (/^(https?|socks5?):$/.test(URL.parse(url)?.protocol ?? '')) return url;
  // Its value is not quoted, since it may hold a password.
  throw new ProwError('url', `${name} is not the address of a proxy. Set it to one like http://proxy.example:3128.`);
}

async function throughProxy(env: NodeJS.ProcessEnv): Promise<typeof fetch> {
  const [httpProxy, httpsProxy] = [proxyIn(env, 'HTTP_PROXY'), proxyIn(env, 'HTTPS_PROXY')];
  if (!httpProxy && !httpsProxy) return fetch;
  const undici = await import('./proxy-agent');
  // Many proxies allow a tunnel to port 443 only, so plain HTTP does without one.
  const dispatcher = new undici.EnvHttpProxyAgent({
    httpProxy,
    httpsProxy,
    noProxy: variable(env, 'NO_PROXY'),
    proxyTunnel: false,
  });
  return ((url: string, init: object) => undici.fetch(url, { ...init, dispatcher })) as unknown as typeof fetch;
}

/** A `fetch` that obeys `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`. Node's own does not; the editor's does. */
export function proxyAwareFetch(env: NodeJS.ProcessEnv): typeof fetch {
  let loading: Promise<typeof fetch> | undefined;
  return async (url, init) => (await (loading ??= throughProxy(env)))(url, init);
}
