/** Images that came without labels, such as Kaggle's test.csv: a network's answers for them. */

import "./unlabelled.css";
import { range } from "d3-array";
import { useEffect, useState } from "preact/hooks";
import { IMAGE_PIXELS, splitImages } from "../../experiment/own-examples";
import { classesText } from "../../i18n/classes";
import type { Group } from "../../io/images/groups";
import { Dialog } from "../../ui/dialog";
import { openImages } from "../../workbench/own-images";
import { dialogsOf, useWorkbench } from "../context";
import { Pixels } from "../digits/pixels";
import { download } from "../files/download";
import { namesOf } from "../names";
import { Part } from "../part";
import { inImageWorker } from "./image-worker";

const SHOWN = 40;

export function UnlabelledDialog({ group, fileName }: { group: Group; fileName: string }) {
  const workbench = useWorkbench();
  const { ask, classCount, complain, dispatch, fingerprint, play, settings, status } = workbench;
  const { className } = namesOf(workbench);
  const text = classesText();
  const [answers, setAnswers] = useState<{ labels: Uint8Array; csv: string }>();
  const classifies = settings.value.task === "classification";
  const isTrained = classifies && (!!status.value?.position.step || settings.value.from !== "");
  const isAtRest = fingerprint.value !== undefined;

  useEffect(() => {
    let isCurrent = true;
    const predict = async () => {
      const model = await ask("imageModel", { attempt: 0 });
      const classes = range(classCount.value ?? 0).map(className);
      const found =
        model &&
        (await inImageWorker(workbench, undefined, (service) =>
          service.predict(model, group, classes),
        ));
      if (isCurrent) setAnswers(found);
    };
    setAnswers(undefined);
    if (isTrained && isAtRest) predict().catch(complain);
    return () => {
      isCurrent = false;
    };
  }, [group, isTrained, fingerprint.value]);

  const useAsData = async () => {
    const images = await inImageWorker(workbench, undefined, (service) => service.pack(group));
    if (await dispatch(openImages(images, fileName))) dialogsOf(workbench).closeDialog();
  };
  const waiting = !isAtRest
    ? text.answersAfterTraining
    : isTrained
      ? text.answering
      : text.answersNeedTraining;
  const images = splitImages(group.pixels.subarray(0, SHOWN * IMAGE_PIXELS));
  return (
    <Dialog title={text.unlabelled(group.pixels.length / IMAGE_PIXELS)}>
      <p role="status">{answers ? text.answered(fileName) : waiting}</p>
      <div class="unlabelled-images">
        {images.map((image, place) => (
          <figure key={place}>
            <Pixels values={image} />
            <figcaption>{answers ? className(answers.labels[place]) : "?"}</figcaption>
          </figure>
        ))}
      </div>
      <div class="chips">
        {classifies && !isTrained && isAtRest ? (
          <Part name="train">
            <button type="button" class="primary" onClick={play}>
              {text.trainFirst}
            </button>
          </Part>
        ) : (
          <Part name="export">
            <button
              type="button"
              class="primary"
              disabled={!answers}
              onClick={() => answers && download("predictions.csv", answers.csv, "text/csv")}
            >
              {text.savePredictions}
            </button>
          </Part>
        )}
        <Part name="data">
          <button type="button" onClick={() => useAsData().catch(complain)}>
            {text.autoencode}
          </button>
        </Part>
      </div>
    </Dialog>
  );
}
