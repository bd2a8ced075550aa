/** Nothing can be measured or printed until its styles and fonts are here. */

/** @param {HTMLLinkElement} styles */
export async function whenStyled(styles) {
  if (!styles.sheet)
    await new Promise((settle) => {
      for (const name of ["load", "error"]) styles.addEventListener(name, settle);
    });
  const style = getComputedStyle(document.documentElement);
  const [text, display] = ["--text", "--display"].map((name) => style.getPropertyValue(name));
  const fonts = [`1em ${text}`, `italic 1em ${text}`, `1em ${display}`];
  await Promise.allSettled(fonts.map((font) => document.fonts.load(font)));
}
