import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';

const FILES = {
  plain: 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf',
  bold: 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf',
  code: 'dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf',
  // Whatever its name says, this file covers the whole Basic Multilingual Plane.
  fallback: '@fontsource/unifont/files/unifont-latin-400-normal.woff',
};

export type Face = keyof typeof FILES;

const { resolve } = createRequire(import.meta.url);
const opened = new Map<Face, Font>();

export function fontFile(face: Face): string {
  return resolve(FILES[face]);
}

function fontOf(face: Face): Font {
  const font = opened.get(face) ?? (create(readFileSync(fontFile(face))) as Font);
  opened.set(face, font);
  return font;
}

/** A character in a face that has it. `width` is in ems. */
export interface Letter {
  text: string;
  face: Face;
  width: number;
}

/** A character that no face has, such as most emoji, is spelled out as `[U+1F980]`. */
export function lettersOf(text: string, wanted: Face): Letter[] {
  return [...text].flatMap((character) => {
    const code = character.codePointAt(0) ?? 0;
    const face = ([wanted, 'plain', 'fallback'] as const).find((one) =>
      fontOf(one).hasGlyphForCodePoint(code),
    );
    if (!face) return lettersOf(`[U+${code.toString(16).toUpperCase()}]`, wanted);
    const font = fontOf(face);
    return [{ text: character, face, width: font.glyphForCodePoint(code).advanceWidth / font.unitsPerEm }];
  });
}
