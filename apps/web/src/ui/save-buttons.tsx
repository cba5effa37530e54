import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { type Scene, sceneAsPng } from "../canvas/scene";
import { errorNotices } from "../reading/doubts";
import type { Printed } from "../solver/calls";
import { Button } from "./buttons";
import { download } from "./download";
import type { Notices } from "./notices";

interface SaveButtonsProps {
  inputName: string;
  /** Keeps a saved file from taking the name of its input. */
  suffix: string;
  /** Only a final answer can be saved. */
  printed: Printed | undefined;
  scene: Scene | undefined;
  notices: Notices;
}

export function SaveButtons(props: SaveButtonsProps): JSX.Element {
  const { inputName, suffix, printed, scene, notices } = props;
  const button = (name: string, content: () => BlobPart | Promise<Blob>): JSX.Element => {
    const save = async (): Promise<void> =>
      download(await content(), inputName, `-${suffix}.${name.toLowerCase()}`);
    const onError = (error: unknown): void => notices.show(...errorNotices(error));
    return (
      <Button icon={Download} disabled={!printed} onClick={() => void save().catch(onError)}>
        {name}
      </Button>
    );
  };
  return (
    <div class="actions" role="group" aria-label="Save">
      {button("CSV", () => printed?.csv ?? "")}
      {button("JSON", () => printed?.json ?? "")}
      {button("PNG", () => (scene ? sceneAsPng(scene) : ""))}
    </div>
  );
}
