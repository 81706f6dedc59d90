export const MAP_ENDINGS = ['dd2vtt', 'uvtt', 'df2vtt'] as const

/** For a Universal VTT file that has lost its ending, or has been given `.json`. */
export const startsAsMap = (bytes: Uint8Array): boolean =>
  /^\s*\{.*"(map_origin|map_size|pixels_per_grid|line_of_sight)"\s*:/s.test(
    new TextDecoder().decode(bytes.subarray(0, 512)),
  )
