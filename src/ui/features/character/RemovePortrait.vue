<script setup lang="ts">
import { msg } from '@/core/i18n/message'
import { t } from '@/ui/kit/i18n'
import { useCharacter } from './context'

const { character, edit } = useCharacter()
</script>

<template>
  <div v-if="character.portraitId">
    <button class="button compact quiet" @click="edit(msg('character.removePortrait'), { portraitId: null })">
      {{ t('character.removePortrait') }}
    </button>
  </div>
</template>
