// The build makes this a bundle of its own, so that only a user behind a proxy pays for loading it.
export { EnvHttpProxyAgent, fetch } from 'undici';
