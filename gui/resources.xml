<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/erakit/Erakit">
    <file>style.css</file>
    <file alias="icons/256x256/apps/org.erakit.Erakit.png">data/org.erakit.Erakit.png</file>
    <file>browse/browse-page.ui</file>
    <file>browse/preview.ui</file>
    <file>buildings/buildings-page.ui</file>
    <file>buildings/ring.ui</file>
    <file>buildings/slot-button.ui</file>
    <file>edit/edit-page.ui</file>
    <file>edit/editor.ui</file>
    <file>edit/search-bar.ui</file>
    <file>game/game-page.ui</file>
    <file>gtk/help-overlay.ui</file>
    <file>home/home-page.ui</file>
    <file>mods/mod-details.ui</file>
    <file>mods/mod-row.ui</file>
    <file>mods/mods-page.ui</file>
    <file>mods/new-mod-dialog.ui</file>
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
