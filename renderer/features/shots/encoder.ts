import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Output,
  QUALITY_VERY_HIGH,
  WebMOutputFormat,
} from 'mediabunny';

export interface Encoder {
  /** Takes the canvas as it is now. */
  addFrame(seconds: number): Promise<void>;
  finish(): Promise<Blob>;
  dispose(): Promise<void>;
}

export async function startEncoder(canvas: HTMLCanvasElement, frameRate: number): Promise<Encoder> {
  const { width, height } = canvas;
  const codec = await getFirstEncodableVideoCodec(['vp9', 'vp8'], { width, height });
  if (!codec) {
    const advice = 'Try a smaller size, or the desktop app.';
    throw new Error(`This browser cannot encode a video of ${width} × ${height}. ${advice}`);
  }
  const output = new Output({ format: new WebMOutputFormat(), target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, bitrate: QUALITY_VERY_HIGH });
  output.addVideoTrack(source, { frameRate });
  await output.start();
  return {
    addFrame: (seconds) => source.add(seconds, 1 / frameRate),
    async finish() {
      await output.finalize();
      return new Blob([output.target.buffer ?? ''], { type: 'video/webm' });
    },
    async dispose() {
      if (output.state === 'started') await output.cancel();
    },
  };
}
