import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { type Scene, sceneAsPng } from "../canvas/scene";
import type { Printed } from "../solver/calls";
import { Button } from "./buttons";
import { download } from "./download";
import type { Notices } from "./notices";

interface SaveButtonsProps {
  inputName: string;
  /** Keeps a saved file from taking the name of its input. */
  suffix: string;
  printed: Printed;
  scene: Scene | undefined;
  notices: Notices;
}

export function SaveButtons({
  inputName,
  suffix,
  printed,
  scene,
  notices,
}: SaveButtonsProps): JSX.Element {
  const save = (content: BlobPart, extension: string): void =>
    download(content, inputName, `-${suffix}.${extension}`);
  const savePicture = (): void => {
    if (!scene) return;
    sceneAsPng(scene).then(
      (picture) => save(picture, "png"),
      (error: unknown) => notices.showError(error),
    );
  };
  return (
    <div class="actions" role="group" aria-label="Save">
      <Button icon={Download} onClick={() => save(printed.csv, "csv")}>
        CSV
      </Button>
      <Button icon={Download} onClick={() => save(printed.json, "json")}>
        JSON
      </Button>
      <Button icon={Download} onClick={savePicture}>
        PNG
      </Button>
    </div>
  );
}
