# The editions that the lineage covers, oldest first. `date` is the one printed on the document.
# Addresses, hashes and dates come from third parties and were not checked against Riot's site.
cr:
- name: '1.1'
  date: '2025-10-01'
  set_name: Origins
  effective: '2025-10-24'
  url: https://cmsassets.rgpub.io/sanity/files/dsfx7636/news_live/dbc96e31db9d0257b0791aafb6dbb0cd219d3efb.pdf
  sha1: dbc96e31db9d0257b0791aafb6dbb0cd219d3efb
- name: '1.2'
  date: '2025-12-01'
  set_name: Spiritforged
  effective: '2025-12-12'
  url: https://cmsassets.rgpub.io/sanity/files/dsfx7636/news_live/572377fcaa704a05f72eb42c104079d3b3bcf740.pdf
  sha1: 572377fcaa704a05f72eb42c104079d3b3bcf740
- name: '1.3'
  date: '2026-03-30'
  set_name: Unleashed
  effective: '2026-04-08'
  url: https://cmsassets.rgpub.io/sanity/files/dsfx7636/news_live/861747d1d4d505b7c14d73aba9749d1c3a209a67.pdf
  sha1: 861747d1d4d505b7c14d73aba9749d1c3a209a67
- name: '1.4'
  date: '2026-07-16'
  also_dated:
  - '2026-06-18'
  set_name: Vendetta
  effective: '2026-07-24'
  url: https://cmsassets.rgpub.io/sanity/files/dsfx7636/news_live/e9ac8e3d33e0f78cef296f5945aba7bc1313b086.pdf
  sha1: e9ac8e3d33e0f78cef296f5945aba7bc1313b086
- name: '1.5'
  date: '2026-10-09'
  set_name: Radiance
  effective: '2026-10-16'
  url: https://cmsassets.rgpub.io/sanity/files/dsfx7636/news_live/5c7946f7c3b8c6e0faff85ab6dadc6d2e721ea94.pdf
  sha1: 5c7946f7c3b8c6e0faff85ab6dadc6d2e721ea94
tr:
- name: '2026-03-30'
  date: '2026-03-30'
- name: '2026-04-29'
  date: '2026-04-29'
  url: https://cmsassets.rgpub.io/sanity/files/dsfx7636/news_live/e70866614d68a00a1cbd12c7de08124e0ea5e755.pdf
  sha1: e70866614d68a00a1cbd12c7de08124e0ea5e755
- name: '2026-07-16'
  date: '2026-07-16'
  url: https://cmsassets.rgpub.io/sanity/files/dsfx7636/news_live/503da65669ced10598d62925a6f6bc15111af726.pdf
  sha1: 503da65669ced10598d62925a6f6bc15111af726
- name: '2026-10-09'
  date: '2026-10-09'
  effective: '2026-10-16'
  url: https://cmsassets.rgpub.io/sanity/files/dsfx7636/news_live/861752822d217edf37d9febaeaf77a7d924c1bb6.pdf
  sha1: 861752822d217edf37d9febaeaf77a7d924c1bb6
