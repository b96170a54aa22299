export { LocalCheckouts } from '../sources/checkouts';
export { sourceFileOf, webPageOf } from '../sources/locate';
export { goReferencesIn } from '../sources/references';
export { failedClusterGlobs } from './clusters';
export { issueReportOf } from './issue';
export { artifactUrlOf } from './links';
export { fenced, inlineCode, plainText, webLink } from './markdown';
export { surroundingsOf } from './quoter';
export { maskSecrets } from '../../secrets/mask';
