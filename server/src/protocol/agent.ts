/** A tool's name in the editor is its name in `prowlog mcp` after this. */
export const TOOL_PREFIX = 'prowlog_';

export interface ToolParams {
  readonly name: string;
  /** As the model wrote it. Without `run`, the active run is meant. */
  readonly input: object;
}

export interface AgentRequests {
  /** What the user must agree to before the call is made, if it would download anything. */
  'prowlog/toolQuestion': { params: ToolParams; result: string | null };
  'prowlog/tool': { params: ToolParams & { isConfirmed: boolean }; result: { text: string; isError: boolean } };
}
