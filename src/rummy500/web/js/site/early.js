// A script of its own, so that a return visit starts Python while the page's modules are still being read.

import { Engine } from "./engine.js";

export const first = new Engine(false);

// A first visit needs the network for its home screen first.
if (navigator.serviceWorker?.controller) first.start();
