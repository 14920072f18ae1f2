// The package ships no types. The playground declares the half that reads packs.
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(source: string, destination: string): Promise<void>;
}
