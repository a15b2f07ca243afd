<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/erakit/Erakit">
    <file>style.css</file>
    <file alias="icons/256x256/apps/org.erakit.Erakit.png">data/org.erakit.Erakit.png</file>
    <file>pages/browse/browse-page.ui</file>
    <file>pages/browse/preview.ui</file>
    <file>pages/buildings/buildings-page.ui</file>
    <file>pages/buildings/ring.ui</file>
    <file>pages/buildings/slot-button.ui</file>
    <file>pages/edit/edit-page.ui</file>
    <file>pages/edit/editor.ui</file>
    <file>pages/edit/search-bar.ui</file>
    <file>pages/game/game-page.ui</file>
    <file>gtk/help-overlay.ui</file>
    <file>pages/home/home-page.ui</file>
    <file>pages/mods/mod-details.ui</file>
    <file>pages/mods/mod-row.ui</file>
    <file>pages/mods/mods-page.ui</file>
    <file>pages/mods/new-mod-dialog.ui</file>
    <file>widgets/code-view.ui</file>
    <file>widgets/item-list.ui</file>
    <file>widgets/item-row.ui</file>
    <file>widgets/no-game.ui</file>
    <file>widgets/review-panel.ui</file>
    <file>window/compare-window.ui</file>
    <file>window/drop-overlay.ui</file>
    <file>window/job-panel.ui</file>
    <file>window/job-row.ui</file>
    <file>window/path-row.ui</file>
    <file>window/preferences.ui</file>
    <file>window/window.ui</file>
  </gresource>
</gresources>
