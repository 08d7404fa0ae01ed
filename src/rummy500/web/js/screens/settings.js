import { request, sentenceOf, site } from "../host.js";
import { say } from "../language.js";
import { canOffer, hasNotices, turnOff, turnOn } from "../notices/device.js";
import { changeName, changeSettings, session } from "../session.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { button, h, p } from "../ui/dom.js";
import { inform } from "../ui/notices.js";
import { attempt, field, problemLine, select, toggle } from "../ui/page.js";
import { linkPanel } from "../ui/share.js";
import { languageField } from "./language.js";
import { lookField } from "./looks.js";

/** @param {number} number */
const seconds = (number) => say("{number} sec", { number });

/** @type {Record<string, Record<string, string>>} */
const MENUS = {
  speed: { slow: say("Slow"), normal: say("Normal"), fast: say("Fast") },
  call_pause: { short: say("A moment"), long: seconds(5), longer: seconds(10), endless: say("No limit") },
};
const CALL_PAUSE = say("For “Rummy!”. Friends wait 15 seconds at most.");

/** @param {boolean} required */
export const nameBox = (required) =>
  h("input", { type: "text", value: session.name, required, autocomplete: "nickname", dir: "auto" });

async function showPrivateLink() {
  const link = await request("POST", "player/link");
  openDialog(say("Play on another device"), [
    p(say("Open this there to bring your games, seats and statistics along.")),
    linkPanel(say("Private link"), link),
    p(
      h("b", {}, say("Keep it to yourself.")),
      " ",
      say("Whoever has it can see your cards and play as you."),
    ),
  ]);
}

async function signOutOthers() {
  const text = say(
    "They lose your games and seats, and your private links stop working. This device keeps everything.",
  );
  if (!(await confirmed(say("Sign out other devices?"), text, say("Sign them out"), say("Cancel")))) return;
  await request("POST", "player/sign-out-others");
  inform(say("Only this device is signed in now."));
}

/** Saves when the box or the sheet is left. Until it is typed in, it follows the session. @param {AbortSignal} signal */
function nameField(signal) {
  const [box, problem] = [nameBox(false), problemLine()];
  let saved = box.value;
  const save = attempt(problem, async () => {
    // More may be typed while it is on its way.
    for (let typed = box.value; typed !== saved; typed = box.value) {
      await changeName(typed).catch((error) => {
        throw new Error(`${say("Your name was not changed.")} ${sentenceOf(error)}`);
      });
      saved = typed;
    }
  });
  box.addEventListener("change", save);
  function follow() {
    if (box.value === saved) box.value = saved = session.name;
  }
  addEventListener("settingschange", follow, { signal });
  const line = `${say("Up to {number} characters", { number: session.limits.name })}.`;
  return { save, element: h("div", {}, field(say("Your name"), box, line), problem) };
}

/** @param {HTMLElement} problem */
function noticesField(problem) {
  const box = toggle(hasNotices(), async (on) => {
    await attempt(problem, on ? turnOn : turnOff)(undefined);
    box.checked = hasNotices();
  });
  return field(say("Notices"), box, say("On this device, for games with friends."));
}

export function openSettings() {
  const closed = new AbortController();
  /** A control that stays true to the setting, wherever that changes. @param {"speed" | "call_pause" | "sound" | "four_colour" | "large_cards"} key */
  function control(key) {
    const save = (/** @type {string | boolean} */ value) => changeSettings({ [key]: value });
    const element = key in MENUS ? select(Object.entries(MENUS[key]), "", save) : toggle(false, save);
    const show = () =>
      Object.assign(element, { [key in MENUS ? "value" : "checked"]: session.settings[key] });
    addEventListener("settingschange", show, { signal: closed.signal });
    return show();
  }
  const [name, problem] = [nameField(closed.signal), problemLine()];
  const dialog = openDialog(say("Settings"), [
    name.element,
    languageField(),
    lookField("felt", closed.signal),
    lookField("back", closed.signal),
    field(say("Speed"), control("speed"), say("How fast the cards move.")),
    field(say("Time to call"), control("call_pause"), CALL_PAUSE),
    field(say("Sound"), control("sound")),
    field(say("Four-colour deck"), control("four_colour"), say("Blue diamonds, green clubs.")),
    field(say("Large cards"), control("large_cards"), say("Bigger ranks and suits.")),
    canOffer() && noticesField(problem),
    problem,
    ...(site
      ? [site.settingsButton()]
      : [
          button(say("Play on another device"), attempt(problem, showPrivateLink), "wide"),
          button(say("Sign out other devices"), attempt(problem, signOutOthers), "wide"),
        ]),
  ]);
  dialog.addEventListener("close", name.save);
  dialog.addEventListener("close", () => closed.abort());
}
