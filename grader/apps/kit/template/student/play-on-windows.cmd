@echo off
if not exist "%~dp0dozen\start.cjs" (
  echo This kit is still inside its zip: right-click the zip, choose Extract All, and open this file in the new folder.
  pause
  exit /b 2
)
where /q node || (
  echo Node is not installed: get the LTS version from https://nodejs.org, then try again.
  pause
  exit /b 2
)
node "%~dp0dozen\start.cjs" play --open
echo.
pause
