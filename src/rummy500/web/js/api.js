/** A refusal by the server, or a failure to reach it. The message is fit to show. */
export class Refusal extends Error {
  /** @param {string} code @param {string} message */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * @param {string} method
 * @param {string} path below /api/
 * @param {object} [body] sent as JSON, or as it is if it is a file
 * @returns {Promise<any>}
 */
export async function request(method, path, body) {
  const isFile = body instanceof Blob;
  const response = await fetch(`api/${path}`, {
    method,
    headers: body ? { "Content-Type": isFile ? "application/octet-stream" : "application/json" } : {},
    body: isFile ? body : body && JSON.stringify(body),
  }).catch(() => null);
  const answer = await response?.json().catch(() => null);
  if (response?.ok) return answer;
  const { code, message } = answer?.error ?? {
    code: "offline",
    message: "The game's server cannot be reached. Is it still running?",
  };
  throw new Refusal(code, message);
}

/** @param {unknown} error */
export const sentenceOf = (error) => (error instanceof Error ? error.message : String(error));
