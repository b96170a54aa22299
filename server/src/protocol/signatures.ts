/** A quick fix that the client carries out, since only it can change settings. Its argument is a signature's id. */
export const MUTE_COMMAND = 'prowlog.muteSignature';
/** The reverse, which a muted line's hover links to. */
export const UNMUTE_COMMAND = 'prowlog.unmuteSignature';

/** The names by which a signature file is known even before it is loaded. */
export const SIGNATURE_FILE_GLOB = '**/{prowlog-signatures,*.prowlog}.yaml';

export interface SignatureRequests {
  /** The URI of the file to which new signatures go. It is created if need be. */
  'prowlog/signatureFile': { params: null; result: string };
}
