// The transport in use. `rummy500 site` names its own here.
export * as transport from "./server.js";
