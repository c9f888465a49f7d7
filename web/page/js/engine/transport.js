// The way to the engine when `mine-hint serve` serves the page. The static page has web/static/engine/transport.js here.

/** @type {"served" | "static"} */
export const ENGINE = "served";

/**
 * @param {Blob} call
 * @param {AbortSignal} signal
 * @returns {Promise<string>}
 */
export async function send(call, signal) {
  const response = await fetch("page-call", { method: "POST", body: call, signal });
  if (!response.ok) throw new Error(`status ${response.status}`);
  return response.text();
}
