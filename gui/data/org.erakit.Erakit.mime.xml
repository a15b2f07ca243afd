<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-era-archive">
    <comment>Halo Wars archive</comment>
    <generic-icon name="package-x-generic"/>
    <glob pattern="*.era"/>
    <glob pattern="*.era.bin"/>
  </mime-type>
  <mime-type type="application/x-era-listing">
    <comment>Listing of a Halo Wars archive</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.eradef"/>
  </mime-type>
  <mime-type type="application/x-ecf-listing">
    <comment>Listing of an ECF file’s chunks</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.ecfdef"/>
  </mime-type>
  <mime-type type="application/x-xmb">
    <comment>Compiled Halo Wars document</comment>
    <generic-icon name="text-x-generic"/>
    <glob pattern="*.xmb"/>
  </mime-type>
  <mime-type type="application/x-hwmod">
    <comment>Description of a Halo Wars mod</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.hwmod"/>
  </mime-type>
</mime-info>
