// PNG and GIF files are the SVG pictures, painted by the browser.

import type { AnimationFrame } from '@hanoi/sim/picture';
import { applyPalette, GIFEncoder, type Palette, quantize } from 'gifenc';

/** The largest canvas that every browser makes. */
const [longestSide, mostPixels] = [16_384, 16_000_000];
const mostGifPixels = 500_000;
/** The last colour of a GIF is transparent, and stands for a pixel that is as it was. It keeps the file small. */
const unchanged = 255;

export function svgUrl(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** At twice the size, to be sharp on a slide. */
export async function pngOf(svg: string): Promise<Blob> {
  return (await paint(svg, 2, mostPixels)).canvas.convertToBlob();
}

export async function gifOf(frames: readonly AnimationFrame[], signal: AbortSignal): Promise<Blob> {
  const gif = GIFEncoder();
  let palette: Palette | undefined;
  let before: Uint8Array | undefined;
  for (const { svg, milliseconds } of frames) {
    const context = await paint(svg, 1, mostGifPixels);
    signal.throwIfAborted();
    const { data, width, height } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
    palette ??= quantize(data, unchanged);
    const pixels = applyPalette(data, palette);
    const changes = pixels.map((colour, index) => (colour === before?.[index] ? unchanged : colour));
    const frame = { delay: milliseconds, transparent: true, transparentIndex: unchanged, dispose: 1 };
    gif.writeFrame(changes, width, height, before ? frame : { ...frame, palette });
    before = pixels;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: 'image/gif' });
}

async function paint(svg: string, wantedScale: number, pixels: number): Promise<OffscreenCanvasRenderingContext2D> {
  const image = Object.assign(new Image(), { src: svgUrl(svg) });
  await image.decode();
  const { width, height } = image;
  const scale = Math.min(wantedScale, longestSide / Math.max(width, height), Math.sqrt(pixels / (width * height)));
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context;
}
