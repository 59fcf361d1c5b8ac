"use strict";

/** Sound from oscillators and noise. Browsers allow it only after a key or a click, so it starts late. */
class TankSound {
  isMuted = false;
  lastPlayed = new Map();

  wake() {
    if (!globalThis.AudioContext) return;
    this.audio ??= new AudioContext();
    this.audio.resume();
    if (this.hiss) return;
    this.hiss = this.audio.createBuffer(1, this.audio.sampleRate, this.audio.sampleRate);
    this.hiss.getChannelData(0).forEach((_, i, samples) => (samples[i] = Math.random() * 2 - 1));
  }

  play({ type, id }) {
    if (this.isMuted || this.audio?.state !== "running") return;
    // A bomb or a fast bot would otherwise add up many of one sound into a roar.
    if (this.audio.currentTime - (this.lastPlayed.get(type) ?? -1) < 0.05) return;
    this.lastPlayed.set(type, this.audio.currentTime);
    switch (type) {
      case "shell-fired": return id <= 2 ? this.tone("square", 520, 110, 0.11, 0.06) : this.tone("triangle", 260, 90, 0.1, 0.05);
      case "block-hit": return this.crash(1800, 0.09, 0.14);
      case "block-destroyed": return this.crash(1300, 0.25, 0.22);
      case "shell-blocked": case "shells-collided": return this.tone("triangle", 1500, 1100, 0.06, 0.04);
      case "enemy-hit": case "shell-absorbed": return this.tone("square", 900, 400, 0.07, 0.05);
      case "enemy-destroyed": return this.crash(900, 0.55, 0.45);
      case "player-destroyed": case "base-destroyed": return this.crash(600, 0.95, 0.6);
      case "cell-entered": return this.tone("sawtooth", 300, 80, 0.2, 0.06);
      case "power-up-collected": case "custom-power-up-collected": return this.tune([659, 880, 1319], 0.07);
      case "level-cleared": case "wave-cleared": return this.tune([523, 659, 784, 1047], 0.11);
      case "game-won": case "player-won": return this.tune([0, 0, 0, 784, 1047, 1319, 1568], 0.15);
      case "game-lost": return this.tune([392, 330, 262, 196], 0.24);
      default: return undefined;
    }
  }

  tune(pitches, beat) {
    pitches.forEach((pitch, i) => pitch > 0 && this.tone("square", pitch, pitch, beat * 1.6, 0.05, i * beat));
  }

  tone(type, from, to, seconds, volume, delay = 0) {
    const start = this.audio.currentTime + delay;
    const voice = new OscillatorNode(this.audio, { type });
    voice.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
    this.fade(voice, voice, start, seconds, volume);
  }

  crash(brightness, seconds, volume) {
    const start = this.audio.currentTime;
    const source = new AudioBufferSourceNode(this.audio, { buffer: this.hiss });
    const filter = new BiquadFilterNode(this.audio, { type: "lowpass" });
    filter.frequency.setValueAtTime(brightness, start).exponentialRampToValueAtTime(80, start + seconds);
    this.fade(source, source.connect(filter), start, seconds, volume);
  }

  fade(source, output, start, seconds, volume) {
    const level = new GainNode(this.audio);
    level.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
    output.connect(level).connect(this.audio.destination);
    source.start(start);
    source.stop(start + seconds);
  }
}
