// Language, sound, the table, the deck and motion. Each change takes effect at once.

import { choice } from "../blocks/controls.js";
import { openSheet } from "../blocks/sheet.js";
import { el, picture } from "../common/dom.js";
import { looks, setLooks } from "../common/looks.js";
import { language, say, setLanguage } from "../common/words.js";
import { movingButton } from "../phone/moving.js";
import { setSetting, setting } from "../store/settings.js";
import { sounds } from "../table/sounds.js";
import { dropFromQuery } from "./navigation.js";

// In UTF-16 units. The core cuts a name to its own, shorter, limit.
const LONGEST_NAME = 48;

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
      movingButton(),
      switchFor("sound"),
      volume(),
      ["warn_first_go", "show_rival", "glow", "rank_strip", "left_handed"].map(switchFor),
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

/** It is kept as it is typed, since closing a sheet fires no "change". */
function nicknameField() {
  const field = el("input", {
    type: "text",
    value: setting("nickname"),
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    placeholder: say("friends.nickname-about"),
    oninput: () => setSetting("nickname", field.value),
  });
  return el("label", { class: "labelled" }, say("live.nickname"), field);
}

function switchFor(name) {
  return toggle(`settings.${name.replaceAll("_", "-")}`, setting(name), (on) => setSetting(name, on));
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
