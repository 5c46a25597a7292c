// Presses a review's controls for test_study_twins.py, and says where it stands after each.

import { json } from "node:stream/consumers";

import { Study } from "../../../apps/web/src/golf_web/pages/review/study.js";

const { replay, studies, presses } = await json(process.stdin);
const study = new Study(replay, {});
studies.forEach(({ caddie }, hole) => study.hearCaddie(hole, caddie));

const controls = {
  step: (way) => study.stepBy(way),
  seek: (step) => study.seek(step),
  hole: (hole) => study.openHole(hole),
  lens: (lens) => (study.lens = lens),
  next: () => study.seekStop(),
  watch: (whose) => study.watch(studies[study.hole].lines[whose]),
  retry: () => study.beginRetry(),
  choose: (move) => study.retry.choose(move),
  "go-on": () => study.goOnWithRetry(),
  close: () => study.endDetour(),
};
const places = presses.map(([name, value]) => {
  controls[name](value);
  const { hole, step, lens, onDetour, canRetry, retry } = study;
  const quiz = retry && [retry.number, retry.rightAtOnce, retry.labels.map(({ move }) => move)];
  return [hole, step, lens, onDetour, canRetry, Boolean(study.why), study.moveNumber, quiz];
});
process.stdout.write(JSON.stringify(places));
