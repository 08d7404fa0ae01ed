// The second half of a double tap must not land on whatever the first half brought up.

const DOUBLE_TAP_MS = 450;
const DOUBLE_TAP_PX = 24;

let last = { x: 0, y: 0, time: 0, spent: false };

/** Says that the tap being handled did something, so that a quick repeat of it is dropped. */
export function spendTap() {
  last.spent = true;
}

export function guardDoubleTaps() {
  addEventListener(
    "click",
    (event) => {
      const isPointer = event.detail > 0;
      const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < DOUBLE_TAP_PX;
      if (isPointer && last.spent && near && event.timeStamp - last.time < DOUBLE_TAP_MS) {
        event.preventDefault();
        event.stopPropagation();
      } else {
        last = { x: event.clientX, y: event.clientY, time: isPointer ? event.timeStamp : 0, spent: false };
      }
    },
    { capture: true },
  );
}
