; Lists Matchwood under "Open with" for .json files, without taking them from their default program.

!macro customInstall
  WriteRegStr SHCTX "Software\Classes\Matchwood.Project" "" "Matchwood project"
  WriteRegStr SHCTX "Software\Classes\Matchwood.Project\DefaultIcon" "" "$INSTDIR\${APP_EXECUTABLE_FILENAME},0"
  WriteRegStr SHCTX "Software\Classes\Matchwood.Project\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  WriteRegStr SHCTX "Software\Classes\.json\OpenWithProgids" "Matchwood.Project" ""
!macroend

!macro customUnInstall
  DeleteRegValue SHCTX "Software\Classes\.json\OpenWithProgids" "Matchwood.Project"
  DeleteRegKey SHCTX "Software\Classes\Matchwood.Project"
!macroend
