<?xml version="1.0" encoding="UTF-8"?>
<tileset name="tiles" tilewidth="16" tileheight="16" tilecount="4" columns="2" objectalignment="center">
 <tileoffset x="1" y="2"/>
 <tile id="0"><objectgroup><object id="1" x="2" y="2" width="8" height="6"/><object id="2" x="4" y="9"><polygon points="0,0 6,0 0,6"/></object></objectgroup></tile>
 <tile id="1" type="crate"><properties><property name="tags" value="wood"/></properties></tile>
</tileset>
