// The second half of a double tap must not land on whatever the first half brought up.

const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PX = 24;
/** Impatient tapping counts as one tap for this long. */
const FLURRY_MS = 1500;

let last = { x: 0, y: 0, began: 0, time: 0, spent: false };

/** Says that the latest tap played a move or changed the scene, so that a quick repeat of it is dropped. */
export function spendTap() {
  last.spent = true;
}

/** Runs such a tap's action. @param {() => unknown} action @param {(error: unknown) => unknown} refused */
export const spending = (action, refused) => () => {
  spendTap();
  return (async () => action())().catch(refused);
};

export function guardDoubleTaps() {
  addEventListener(
    "click",
    (event) => {
      const { clientX: x, clientY: y, timeStamp: now } = event;
      const isPointer = event.detail > 0;
      const isNear = Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PX;
      const isQuick = now - last.time < DOUBLE_TAP_MS && now - last.began < FLURRY_MS;
      if (isPointer && last.spent && isNear && isQuick) {
        last.time = now;
        event.preventDefault();
        event.stopPropagation();
      } else {
        last = { x, y, began: now, time: isPointer ? now : Number.NEGATIVE_INFINITY, spent: false };
      }
    },
    { capture: true },
  );
}
