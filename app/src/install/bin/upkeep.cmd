@echo off
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" "@%~dp0..\lib\java.options" %UPKEEP_JAVA_OPTIONS% -jar "%~dp0..\lib\upkeep.jar" %*
exit /b %errorlevel%
