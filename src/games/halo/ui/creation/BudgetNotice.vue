<script setup lang="ts">
import { msg } from '@/core/i18n/message'
import { setBreaches } from '@/games/halo/rules/creation/budgets'
import { useSheet } from '@/games/halo/ui/use-sheet'
import { say, t } from '@/ui/kit/i18n'

const { sheet, change } = useSheet()

function accept(): void {
  change(msg('halo.breach.accepted'), setBreaches(sheet.value, []), { offerUndo: true })
}
</script>

<template>
  <section v-if="sheet.build.breaches.length > 0" class="notice" :aria-label="t('halo.breach.title')">
    <div class="grow">
      <p class="strong">{{ t('halo.breach.title') }}</p>
      <ul>
        <li v-for="(breach, index) in sheet.build.breaches" :key="index">{{ say(breach) }}</li>
      </ul>
    </div>
    <button class="button compact" @click="accept">{{ t('halo.breach.accept') }}</button>
  </section>
</template>
