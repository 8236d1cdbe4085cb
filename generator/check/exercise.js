// Works every control on a page, as a restless reader would.

(async () => {
  const CONTROLS = "input, textarea, select, button, summary, [role=button], [contenteditable]";
  const CLICKED = ["checkbox", "radio", "button", "submit", "reset", "image"];
  // Controls can make more controls without end, so only so many waves of them are followed.
  const WAVES = 4;

  const breathe = () => new Promise((resolve) => setTimeout(resolve));

  /**
   * @param {ParentNode} root
   * @returns {HTMLElement[]}
   */
  function controlsIn(root) {
    const inShadows = [...root.querySelectorAll("*")].flatMap(({ shadowRoot }) =>
      shadowRoot ? controlsIn(shadowRoot) : [],
    );
    return [
      .../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(CONTROLS)),
      ...inShadows,
    ];
  }

  /**
   * @param {HTMLElement} control
   * @param {string[]} types
   */
  function fire(control, ...types) {
    for (const type of types) {
      const Kind = type.startsWith("key") ? KeyboardEvent : Event;
      control.dispatchEvent(new Kind(type, { bubbles: true, composed: true, key: "a" }));
    }
  }

  /**
   * The values to try in a control, or none if it is one to click.
   * @param {HTMLElement} control
   */
  function valuesFor(control) {
    if (control instanceof HTMLSelectElement) return [...control.options].map(({ value }) => value);
    if (!(control instanceof HTMLInputElement)) {
      return control.matches("textarea, [contenteditable]") ? ["", "Words, 词, كلمات 123"] : [];
    }
    if (CLICKED.includes(control.type) || control.type === "file") return [];
    const [min, max] = [Number(control.min || 0), Number(control.max || 100)];
    const numbers = [min, max, Math.round((min + max) / 2)].map(String);
    return ["range", "number"].includes(control.type) ? numbers : ["", "2020-01-02", "Words, 词"];
  }

  /** @param {HTMLElement} control */
  async function work(control) {
    const values = valuesFor(control);
    control.focus();
    fire(control, "pointerover", "mouseover", "pointerdown", "mousedown", "pointerup", "mouseup");
    if (!values.length) control.click();
    for (const value of values) {
      Reflect.set(control, "value" in control ? "value" : "textContent", value);
      fire(control, "keydown", "input", "keyup", "change");
      await breathe();
    }
    control.blur();
  }

  // A page that tries to leave while loading never reaches its load event.
  while (document.readyState !== "complete") await breathe();
  const worked = new Set();
  for (let wave = 0; wave < WAVES; wave++) {
    for (const control of controlsIn(document)) {
      if (worked.has(control) || !control.isConnected) continue;
      worked.add(control);
      await work(control);
    }
    await breathe();
  }
  scrollTo(0, document.documentElement.scrollHeight);
})();
