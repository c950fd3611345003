<!-- Libraries stay quiet unless the verbose option is given: stdout belongs to results and to MCP. -->
<configuration>
  <root level="OFF"/>
</configuration>
