// The only values that the extension takes from Pi's packages. Pi does not start if an import fails.

/** An old Pi has its packages in another scope. */
function load(name: string): Promise<unknown> {
  return import(`@earendil-works/${name}`).catch(() => import(`@mariozechner/${name}`));
}

export const tui = (await load("pi-tui")) as typeof import("@earendil-works/pi-tui");
export const codingAgent = (await load("pi-coding-agent")) as typeof import("@earendil-works/pi-coding-agent");
