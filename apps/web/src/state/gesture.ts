// A gesture is one act of the visitor's, however many events it fires: a stroke, the drag of a
// slider, a held key, or a number typed into a field.
import { isTyping } from "../ui/keys";

let count = 0;

export function currentGesture(): number {
  return count;
}

function beginsGesture<Name extends keyof WindowEventMap>(
  name: Name,
  begins: (event: WindowEventMap[Name]) => boolean = () => true,
): void {
  addEventListener(name, (event) => (count += Number(begins(event))), { capture: true });
}

beginsGesture("pointerdown", (event) => event.isPrimary);
beginsGesture("keydown", (event) => !event.repeat && (!isTyping(event) || event.key === "Enter"));
beginsGesture("focusin", isTyping);
beginsGesture("change", (event) => event.target instanceof HTMLSelectElement);
beginsGesture("click");
beginsGesture("drop");
beginsGesture("paste");
