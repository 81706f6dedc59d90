<script setup lang="ts">
import { msg } from '@/core/i18n/message'
import TextField from '@/ui/kit/TextField.vue'
import { t } from '@/ui/kit/i18n'
import { useCharacter } from './context'

const { character, edit } = useCharacter()
</script>

<template>
  <div class="field">
    <span class="label">{{ t('character.player') }}</span>
    <TextField
      :model-value="character.player"
      :label="t('character.player')"
      @update:model-value="edit(msg('character.player'), { player: $event })"
    />
  </div>
</template>
