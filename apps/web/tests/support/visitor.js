/** One person at the page. `faults` gathers console errors and requests that leave the site. */
export class Visitor {
  faults = [];

  static async arrive(site, options = {}) {
    const visitor = new Visitor();
    const context = await site.browser.newContext({
      viewport: { width: 1280, height: 800 },
      reducedMotion: "reduce",
      ...options,
    });
    const page = await context.newPage();
    page.on(
      "console",
      (message) => message.type() === "error" && visitor.faults.push(message.text()),
    );
    page.on("pageerror", (error) => visitor.faults.push(error.stack));
    context.on("request", (request) => {
      const isOurs = request.url().startsWith(site.address) || request.url().startsWith("blob:");
      if (!isOurs) visitor.faults.push(`request for ${request.url()}`);
    });
    return Object.assign(visitor, { page, context, site, address: site.address });
  }

  /** Waits until the page has caught up with all that was done to it. */
  async settle() {
    await this.page.waitForFunction(async () => {
      const isIdle = () => document.querySelector("main")?.ariaBusy === "false";
      const frame = () => new Promise(requestAnimationFrame);
      await frame();
      await frame();
      for (; !isIdle();) await frame();
      return true;
    });
  }

  async go(hash) {
    // Firefox's driver would wait for a load, which a change of the hash does not bring.
    if (this.page.url().startsWith(this.address)) {
      await this.page.evaluate((next) => void (location.hash = next), hash);
    } else {
      await this.page.goto(`${this.address}#${hash}`);
    }
    await this.settle();
  }

  async reload() {
    await this.page.reload();
    await this.settle();
  }

  /** Clicks the button, or the choice, of this name. */
  async click(name) {
    const options = { name, exact: true };
    const { page } = this;
    await page
      .getByRole("button", options)
      .or(page.getByRole("radio", options))
      .or(page.getByRole("switch", options))
      .click();
    await this.settle();
  }

  async fill(label, value) {
    await this.page.getByLabel(label, { exact: true }).fill(String(value));
    await this.settle();
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  /** Drops files, given by name with their text or bytes, and does not wait. */
  async release(files) {
    const encoded = Object.entries(files).map(([name, content]) => [
      name,
      Buffer.from(content).toString("base64"),
    ]);
    await this.page.evaluate((list) => {
      const dataTransfer = new DataTransfer();
      for (const [name, base64] of list) {
        const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
        dataTransfer.items.add(new File([bytes], name));
      }
      document.body.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
      );
    }, encoded);
  }

  async drop(files) {
    await this.release(files);
    await this.settle();
  }

  /** Pastes text, a picture, or both at once, as a spreadsheet does. */
  async paste({ text, png }) {
    await this.page.evaluate(
      ([plain, bytes]) => {
        const clipboardData = new DataTransfer();
        if (plain) clipboardData.setData("text/plain", plain);
        if (bytes) clipboardData.items.add(new File([new Uint8Array(bytes)], "image.png"));
        // Firefox's own ClipboardEvent drops the data that it is made with.
        const event = new Event("paste", { bubbles: true, cancelable: true });
        document.body.dispatchEvent(Object.assign(event, { clipboardData }));
      },
      [text, png && [...png]],
    );
    await this.settle();
  }

  /** The bytes that the button of this name would save. They are caught before the download. */
  async saved(name) {
    const base64 = await this.button(name).evaluate(async (button) => {
      if (button.ariaDisabled === "true") throw new Error("there is nothing to save");
      const blob = await new Promise((resolve) => {
        URL.createObjectURL = (made) => (resolve(made), "");
        HTMLAnchorElement.prototype.click = () => {};
        button.click();
      });
      const reader = new FileReader();
      reader.readAsDataURL(blob);
      await new Promise((resolve) => (reader.onload = resolve));
      return reader.result.split(",")[1];
    });
    return Buffer.from(base64, "base64");
  }

  async savedText(name) {
    return String(await this.saved(name));
  }

  async text(selector) {
    return (await this.page.locator(selector).allTextContents()).join("\n");
  }

  answer() {
    return this.text(".answer");
  }

  notices() {
    return this.text(".notice p");
  }

  /** Selects and copies `html`, and pastes it, both through the real clipboard. */
  async copyAndPaste(html, beforePaste = () => {}) {
    await this.page.evaluate((content) => {
      const holder = document.body.appendChild(document.createElement("div"));
      Object.assign(holder, { id: "copied", innerHTML: content });
      document.activeElement.blur();
      getSelection().selectAllChildren(holder);
    }, html);
    await this.page.keyboard.press("Control+c");
    await this.page.evaluate(() => document.getElementById("copied").remove());
    await beforePaste();
    await this.press("Control+v");
  }

  /** Draws a finger from one screen point to another. */
  async swipe([fromX, fromY], [toX, toY]) {
    const session = await this.context.newCDPSession(this.page);
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x: fromX, y: fromY });
    for (const share of [0.25, 0.5, 0.75, 1]) {
      await touch("touchMove", {
        x: fromX + (toX - fromX) * share,
        y: fromY + (toY - fromY) * share,
      });
    }
    await touch("touchEnd");
    await this.settle();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  valueOf(label) {
    return this.page.getByLabel(label, { exact: true }).inputValue();
  }

  isChecked(label) {
    return this.page.getByLabel(label, { exact: true }).isChecked();
  }

  /** The screen point at shares of the canvas's width and height. */
  async onCanvas(across, down) {
    const { x, y, width, height } = await this.page.getByRole("application").boundingBox();
    return [x + width * across, y + height * down];
  }
}
