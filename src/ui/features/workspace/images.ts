import { imageHeader, refuseGiantPicture, type ImageSize } from '@/formats/bytes/image'
import { MAX_PICTURE_SIDE } from '@/formats/limits'
import { namingFile } from '@/formats/problems'
import type { OpenedFile } from '@/host/host'
import { msg, Refusal } from '@/core/i18n/message'
import type { Portrait } from '@/core/records/records'

const LONGEST_SIDE = { portrait: 640, picture: 1920 }
const JPEG_QUALITY = 0.86

const notAnImage = (): Refusal => new Refusal(msg('problem.notAnImage'))

/** For the other formats. A browser reads only the header of an image that it is not asked to draw. */
function sizeOf(blob: Blob): Promise<ImageSize> {
  const image = new Image()
  return new Promise<ImageSize>((resolve, reject) => {
    image.onload = () => resolve({ width: image.naturalWidth, height: image.naturalHeight })
    image.onerror = () => reject(notAnImage())
    image.src = URL.createObjectURL(blob)
  }).finally(() => URL.revokeObjectURL(image.src))
}

/** Any picture that the browser can read, upright and small, as a JPEG that a PDF can embed. */
function shrunk({ name, bytes }: OpenedFile, longestSide: number): Promise<Portrait> {
  return namingFile(name, async () => {
    const blob = new Blob([new Uint8Array(bytes)])
    refuseGiantPicture(imageHeader(bytes) ?? (await sizeOf(blob)))
    const bitmap = await createImageBitmap(blob).catch(() => Promise.reject(notAnImage()))
    const scale = Math.min(1, longestSide / Math.max(bitmap.width, bitmap.height))
    const canvas = document.createElement('canvas')
    canvas.width = Math.max(1, Math.round(bitmap.width * scale))
    canvas.height = Math.max(1, Math.round(bitmap.height * scale))
    const context = canvas.getContext('2d')
    if (!context) throw new Error('No 2D canvas')
    // JPEG has no transparency, and paper is white.
    context.fillStyle = 'white'
    context.fillRect(0, 0, canvas.width, canvas.height)
    context.imageSmoothingQuality = 'high'
    context.drawImage(bitmap, 0, 0, canvas.width, canvas.height)
    bitmap.close()
    return { mime: 'image/jpeg', base64: canvas.toDataURL('image/jpeg', JPEG_QUALITY).split(',')[1] ?? '' }
  })
}

export const portraitFrom = (file: OpenedFile): Promise<Portrait> => shrunk(file, LONGEST_SIDE.portrait)
export const pictureFrom = (file: OpenedFile): Promise<Portrait> => shrunk(file, LONGEST_SIDE.picture)
export const mapPictureFrom = (file: OpenedFile): Promise<Portrait> => shrunk(file, MAX_PICTURE_SIDE)

export const addressOf = ({ mime, base64 }: Portrait): string => `data:${mime};base64,${base64}`
