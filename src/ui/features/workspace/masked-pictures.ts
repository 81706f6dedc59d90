import type { Picture } from '@/core/notes/page'
import { dataById, type AnyRecord, type RecordOf } from '@/core/records/records'
import { masksFor, type Mask } from '@/core/secrets/map-secrets'
import { readPicture } from '@/formats/bytes/image'

const LONGEST_SIDE = 3072
const JPEG_QUALITY = 0.86
const UNSEEN = '#808890'

function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader()
    reader.onload = () => resolve(String(reader.result).split(',')[1] ?? '')
    reader.onerror = () => reject(reader.error)
    reader.readAsDataURL(blob)
  })
}

export const bitmapOf = async (picture: Picture): Promise<ImageBitmap> =>
  createImageBitmap(new Blob([new Uint8Array(readPicture(picture).bytes)]))

/** Null if the picture is damaged: the map then goes without one. */
export async function maskedPicture(
  { id, map, areas }: Mask,
  picture: Picture,
): Promise<RecordOf<'picture'> | null> {
  const bitmap = await bitmapOf(picture).catch(() => null)
  if (!bitmap) return null
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height))
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale))
  const context = canvas.getContext('2d')
  if (!context) throw new Error('No 2D canvas')
  const [across, down] = [canvas.width / map.width, canvas.height / map.height]
  context.fillStyle = UNSEEN
  context.fillRect(0, 0, canvas.width, canvas.height)
  for (const { x, y, width, height } of areas)
    context.rect(x * across, y * down, width * across, height * down)
  context.clip()
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height)
  bitmap.close()
  const base64 = await base64Of(await canvas.convertToBlob({ type: 'image/jpeg', quality: JPEG_QUALITY }))
  return { id, type: 'picture', data: { ...picture, mime: 'image/jpeg', base64 } }
}

/** What `playersView` takes in place of the pictures of the maps that are revealed in part. */
export async function maskedPictures(records: readonly AnyRecord[]): Promise<AnyRecord[]> {
  const pictures = dataById(records, 'picture')
  const copies: AnyRecord[] = []
  for (const mask of masksFor(records)) {
    const picture = pictures.get(mask.pictureId)
    const copy = picture && (await maskedPicture(mask, picture))
    if (copy) copies.push(copy)
  }
  return copies
}
