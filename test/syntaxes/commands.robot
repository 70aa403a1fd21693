// SYNTAX TEST "source.gridworld-robot" "A map and its commands"
   interactive_map 2 3
// ^^^^^^^^^^^^^^^ keyword.control.header.gridworld
//                 ^ constant.numeric.gridworld
   _Gd
// ^^^ meta.row.gridworld
//  ^ string.other.gold.gridworld
//   ^ storage.type.diamond.gridworld
   D _ G # spaced
// ^ storage.type.diamond.gridworld
//     ^ string.other.gold.gridworld
//       ^^^^^^^^ comment.line.remark.gridworld
   ROBOT 0 0 NorthEast
// ^^^^^ entity.name.type.robot.gridworld
//           ^^^^^^^^^ constant.language.direction.gridworld
   ROBOT 0 0 SOUTH-WEST
//           ^^^^^^^^^^ constant.language.direction.gridworld
   rotate -22.5
// ^^^^^^ entity.name.function.command.gridworld
//        ^^^^^ constant.numeric.gridworld
   PICKUP
// ^^^^^^ entity.name.function.command.gridworld
   DIG MOVE
// ^^^^^^^^ - meta.row.gridworld entity.name.function.command.gridworld
   QUIT
// ^^^^ keyword.control.quit.gridworld
