// The choice of felt and card back, by picture.

import { cardBack } from "../art/index.js";
import { say } from "../language.js";
import { changeSettings, session } from "../session.js";
import { h } from "../ui/dom.js";

const LOOKS = {
  felt: {
    title: say("Felt"),
    // Translators: colours of the felt.
    choices: { green: say("Green"), blue: say("Blue"), wine: say("Wine") },
    picture: (/** @type {string} */ felt) => h("span", { class: "swatch", "data-felt": felt }),
  },
  back: {
    title: say("Card back"),
    // Translators: patterns on the backs of the cards.
    choices: { lattice: say("Lattice"), compass: say("Compass"), fans: say("Fans") },
    picture: (/** @type {string} */ back) => h("span", { class: "card" }, cardBack(back)),
  },
};

/** @param {keyof typeof LOOKS} setting @param {AbortSignal} signal */
export function lookField(setting, signal) {
  const { title, choices, picture } = LOOKS[setting];
  const labels = Object.entries(choices).map(([value, name]) => {
    const onchange = () => changeSettings({ [setting]: value });
    const radio = h("input", { type: "radio", name: setting, "aria-label": name, onchange });
    const show = () => Object.assign(radio, { checked: session.settings[setting] === value });
    addEventListener("settingschange", show, { signal });
    return h("label", { title: name }, show(), picture(value));
  });
  const props = { class: "field looks", role: "radiogroup", "aria-label": title };
  return h("div", props, h("b", {}, title), h("div", {}, labels));
}
