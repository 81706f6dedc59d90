import { cpSync, rmSync } from 'node:fs'
import { join, resolve } from 'node:path'

export const UNPACKED = resolve('dist/linux-unpacked')
export const EXECUTABLE = join(UNPACKED, 'matricule')

/** A copy of the package that differs by one fuse: Playwright attaches through Node's inspector. */
export async function makeTwin(folder: string): Promise<string> {
  const { flipFuses, FuseV1Options, FuseVersion } = await import('@electron/fuses')
  const executable = join(folder, 'twin', 'matricule')
  cpSync(UNPACKED, join(folder, 'twin'), { recursive: true })
  await flipFuses(executable, {
    version: FuseVersion.V1,
    [FuseV1Options.EnableNodeCliInspectArguments]: true,
  })
  return executable
}

export function removeTwin(folder: string): void {
  rmSync(join(folder, 'twin'), { recursive: true })
}
