// Language, sound, the table, the deck and motion. Each change takes effect at once.

import { el, picture } from "../common/dom.js";
import { looks, setLooks } from "../common/looks.js";
import { language, say, setLanguage } from "../common/words.js";
import { choice } from "./controls.js";
import { dropFromQuery } from "./navigation.js";
import { nicknameField } from "./nickname.js";
import { setSetting, setting } from "./settings.js";
import { openSheet } from "./sheet.js";
import { sounds } from "./sounds.js";

export function openSettings() {
  const sheet = openSheet("settings", say("settings.title"), content());

  function content() {
    const names = {
      ko: el("span", { lang: "ko" }, "한국어"),
      en: el("span", { lang: "en" }, "English"),
    };
    return [
      choice("language", say("settings.language"), names, language(), speak),
      nicknameField(),
      switchFor("sound"),
      volume(),
      ["glow", "rank_strip", "left_handed"].map(switchFor),
      toggle("settings.reduced-motion", looks.reducedMotion, (reducedMotion) =>
        setLooks({ reducedMotion }),
      ),
      toggle("settings.four-colour", looks.fourColour, (fourColour) => setLooks({ fourColour })),
      el(
        "div",
        { class: "sample" },
        ["AS", "AH", "AC", "AD"].map((card) => picture(`card-${card}`)),
      ),
    ];
  }

  function speak(chosen) {
    // A language named in the link would otherwise win again at the next reload.
    dropFromQuery("lang");
    setLanguage(chosen);
    sheet.show(say("settings.title"), content());
    sheet.element.querySelector("[name=language]:checked").focus();
  }
}

function switchFor(name) {
  return toggle(`settings.${name.replace("_", "-")}`, setting(name), (on) => setSetting(name, on));
}

function toggle(key, checked, onToggle) {
  const onchange = ({ target }) => onToggle(target.checked);
  return el(
    "label",
    { class: "setting" },
    say(key),
    el("input", { type: "checkbox", role: "switch", checked, onchange }),
  );
}

function volume() {
  const onchange = ({ target }) => {
    setSetting("volume", target.valueAsNumber);
    sounds.play(5);
  };
  const slider = el("input", {
    type: "range",
    min: 0,
    max: 1,
    step: 0.1,
    value: setting("volume"),
    onchange,
  });
  return el("label", { class: "setting" }, say("settings.volume"), slider);
}
