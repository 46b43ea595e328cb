<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@ID@</id>
  <name>@NAME@</name>
  <summary>@SUMMARY@</summary>
  <developer_name>The @NAME@ authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      A knight makes k random moves on an n×n board. @NAME@ works out how likely it is to be on the board
      still, animates the probability as it spreads and leaks off the edges, and shows why the answer is right.
    </p>
    <ul>
      <li>Paste a test case and your own answer, and find the first move at which they part</li>
      <li>Get exact fractions, for other pieces, holes and targets too</li>
      <li>Export figures, animations and tables, from the window or from a script</li>
    </ul>
  </description>
  <launchable type="desktop-id">@ID@.desktop</launchable>
  <provides>
    <binary>@PROGRAM@</binary>
    <mediatype>application/x-knightwalk</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
