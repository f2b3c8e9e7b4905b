// The package has no types of its own.
declare module "fourier-transform" {
  type Spectrum = [real: Float64Array, imaginary: Float64Array];
  export function fft(input: Float64Array, output: Spectrum): Spectrum;
  export function ifft(real: Float64Array, imaginary: Float64Array, output: Float64Array): Float64Array;
}
